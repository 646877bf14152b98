import { chromium } from 'playwright-core';

/** A name for the test server which the browser does not trust as it does 127.0.0.1. */
export const plainHost = 'gallery.test';

/** Only the tests of meshes get them, so that the others run in the browser that most readers have. */
const webGpuFlags = [
    '--enable-unsafe-webgpu',
    '--enable-features=Vulkan',
    '--use-vulkan=swiftshader',
    '--use-webgpu-adapter=swiftshader',
];

export const launchChromium = () =>
    chromium.launch({
        executablePath: '/usr/bin/chromium',
        args: [
            '--use-angle=swiftshader',
            '--enable-unsafe-swiftshader',
            ...(process.argv[1].endsWith('mesh.test.js') ? webGpuFlags : []),
            `--host-resolver-rules=MAP ${plainHost} 127.0.0.1`,
        ],
    });
