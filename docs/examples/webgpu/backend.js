// Draws Arclight's meshes with WebGPU.

/** `shaders` is the address of the package's folder of that name. */
export async function createBackend(device, format, shaders) {
    const load = async (stage) => {
        const response = await fetch(new URL(`mesh.${stage}.wgsl`, shaders));
        return device.createShaderModule({ code: await response.text() });
    };
    const premultiplied = { srcFactor: 'one', dstFactor: 'one-minus-src-alpha' };
    const attributes = [
        { shaderLocation: 0, offset: 0, format: 'float32x3' },
        { shaderLocation: 1, offset: 12, format: 'float32' },
        { shaderLocation: 2, offset: 16, format: 'float32x4' },
        { shaderLocation: 3, offset: 32, format: 'float32x4' },
    ];
    const pipeline = await device.createRenderPipelineAsync({
        layout: 'auto',
        vertex: { module: await load('vert'), buffers: [{ arrayStride: 48, attributes }] },
        fragment: {
            module: await load('frag'),
            targets: [{ format, blend: { color: premultiplied, alpha: premultiplied } }],
        },
    });
    const sampler = device.createSampler({ minFilter: 'linear', magFilter: 'linear' });
    const buffers = new Map();
    const textures = new Map();

    function fill(usage, data) {
        if (!(buffers.get(usage)?.size >= data.byteLength)) {
            buffers.get(usage)?.destroy();
            buffers.set(
                usage,
                device.createBuffer({ size: 2 * data.byteLength, usage: usage | GPUBufferUsage.COPY_DST }),
            );
        }
        device.queue.writeBuffer(buffers.get(usage), 0, data);
        return buffers.get(usage);
    }

    // A game that drops presets with pictures of their own should also destroy the textures that it has not seen lately.
    function bindingsFor(art, uniforms) {
        const { id, version, width, height } = art;
        if (textures.get(id)?.version >= version) return textures.get(id).bindings;
        // A new version may be taller, so it gets a new texture.
        textures.get(id)?.texture.destroy();
        const usage = GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST;
        const texture = device.createTexture({ size: [width, height], format: 'rgba8unorm', usage });
        device.queue.writeTexture({ texture }, art.pixels, { bytesPerRow: 4 * width }, [width, height]);
        const entries = [{ buffer: uniforms }, texture.createView(), sampler].map((resource, binding) => ({
            binding,
            resource,
        }));
        const bindings = device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries });
        textures.set(id, { version, texture, bindings });
        return bindings;
    }

    /**
     * Call it once for each submit. `toClip` is a matrix, column by column. `encoding` is 0 for linear light, 1 to
     * tone-map it for a target in sRGB, and 2 for a plain 8-bit target. `lightAlpha` is 1 for a transparent target.
     */
    return function draw(pass, triangles, { toClip, encoding = 2, lightAlpha = 0 }) {
        if (triangles.ranges.length === 0) return;
        const uniforms = fill(GPUBufferUsage.UNIFORM, Float32Array.of(...toClip, encoding, lightAlpha, 0, 0));
        pass.setPipeline(pipeline);
        pass.setVertexBuffer(0, fill(GPUBufferUsage.VERTEX, triangles.vertices));
        pass.setIndexBuffer(fill(GPUBufferUsage.INDEX, triangles.indices), 'uint32');
        for (const { firstIndex, indexCount, texture } of triangles.ranges) {
            pass.setBindGroup(0, bindingsFor(triangles.textures[texture], uniforms));
            pass.drawIndexed(indexCount, 1, firstIndex);
        }
    };
}
