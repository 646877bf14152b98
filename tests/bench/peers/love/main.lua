-- LÖVE, with a streamed SpriteBatch for each texture, a streamed Mesh, or a ParticleSystem.
-- ../peer.hpp gives the protocol.
local ffi = require("ffi")
ffi.cdef([[
    void glFinish(void), glGenQueries(int, unsigned*), glBeginQuery(unsigned, unsigned), glEndQuery(unsigned);
    void glBeginConditionalRender(unsigned, unsigned), glEndConditionalRender(void);
    typedef struct { float x, y, u, v; uint8_t r, g, b, a; } Vertex;
]])
local gl = ffi.load("libGL.so.1")
local graphics = love.graphics

local function readArt(path)
    return graphics.newImage(love.filesystem.newFileData(assert(io.open(path, "rb")):read("*a"), "art.png"))
end

local function rowsOf(path)
    local file = assert(io.open(path))
    return function() return file:read("*n", "*n", "*n", "*n", "*n", "*n") end
end

-- Each load is a list of things to draw, with the function that builds each.
local function spriteBatch(path)
    local image, sprites = readArt(path .. ".png"), {}
    local width, height = image:getDimensions()
    for x, y, w, h, ax, ay in rowsOf(path .. ".txt") do
        sprites[#sprites + 1] = {x, y, math.atan2(ay, ax), w / width, h / height, width / 2, height / 2}
    end
    local batch = graphics.newSpriteBatch(image, #sprites, "stream")
    batch:setColor(83 / 255, 73 / 255, 92 / 255)
    return {drawable = batch, build = function()
        batch:clear()
        for _, s in ipairs(sprites) do batch:add(s[1], s[2], s[3], s[4], s[5], s[6], s[7]) end
    end}
end

local function direction(from, to)
    local x, y = to[1] - from[1], to[2] - from[2]
    local length = math.max(math.sqrt(x * x + y * y), 1e-6)
    return x / length, y / length
end

local function ribbonMesh(folder)
    local strips, count = {{}}, 0
    for x, y, radius, r, g, b in rowsOf(folder .. "strips.txt") do
        if radius > 0 then table.insert(strips[#strips], {x, y, radius, r, g, b}) else strips[#strips + 1] = {} end
        count = count + 2
    end
    strips[#strips] = nil
    local mesh = graphics.newMesh(count, "strip", "stream")
    mesh:setTexture(readArt(folder .. "profile.png"))
    local data = love.data.newByteData(count * ffi.sizeof("Vertex"))
    local vertices, index = ffi.cast("Vertex*", data:getFFIPointer()), 0
    local function put(node, x, y, v)
        local vertex = vertices[index]
        vertex.x, vertex.y, vertex.u, vertex.v = node[1] + x, node[2] + y, 0.5, v
        vertex.r, vertex.g, vertex.b, vertex.a = node[4], node[5], node[6], 255
        index = index + 1
    end
    return {drawable = mesh, build = function()
        index = 0
        for _, nodes in ipairs(strips) do
            local inX, inY = direction(nodes[1], nodes[2])
            for i, node in ipairs(nodes) do
                local outX, outY = inX, inY
                if i < #nodes then outX, outY = direction(node, nodes[i + 1]) end
                local scale = node[3] / math.max(1 + inX * outX + inY * outY, 1)
                local x, y = -(inY + outY) * scale, (inX + outX) * scale
                -- A strip's first and last vertices come twice, which joins it to the next unseen.
                if i == 1 then put(node, -x, -y, 0) end
                put(node, -x, -y, 0)
                put(node, x, y, 1)
                if i == #nodes then put(node, x, y, 1) end
                inX, inY = outX, outY
            end
        end
        mesh:setVertices(data)
    end}
end

local function fountain(folder)
    local image = readArt(folder .. "dot.png")
    local system, scale = graphics.newParticleSystem(image, 110000), 4 / image:getWidth()
    system:setPosition(640, 360)
    system:setEmissionRate(50000)
    system:setParticleLifetime(2)
    system:setSpread(2 * math.pi)
    system:setSpeed(100, 400)
    system:setLinearAcceleration(0, 100)
    system:setLinearDamping(0.5)
    system:setSizes(scale, scale / 2)
    system:setColors(0.2, 0.16, 0.1, 1, 0.2, 0.04, 0, 0)
    for _ = 1, 125 do system:update(1 / 60) end
    return {drawable = system, build = function() system:update(1 / 60) end}
end

-- A ParticleSystem makes its vertices inside its draw call. Under a condition that fails, that work is done and
-- the driver's is skipped, which leaves the CPU's share.
local function millisecondsWithoutGpu(each)
    local samplesPassed, wait, query = 0x8914, 0x8E13, ffi.new("unsigned[1]")
    gl.glGenQueries(1, query)
    gl.glBeginQuery(samplesPassed, query[0])
    gl.glEndQuery(samplesPassed)
    gl.glBeginConditionalRender(query[0], wait)
    gl.glFinish()
    local start = love.timer.getTime()
    each.build()
    graphics.draw(each.drawable)
    local milliseconds = (love.timer.getTime() - start) * 1000
    gl.glEndConditionalRender()
    return milliseconds
end

function love.errorhandler(message) print(message) os.exit(1) end

function love.load(arguments)
    local folder, result = arguments[1] .. "/", arguments[1] .. "/love-" .. arguments[2]
    local load = arguments[2] == "ribbons" and {ribbonMesh(folder)}
        or arguments[2] == "particles" and {fountain(folder)}
        or {spriteBatch(folder .. "middle"), spriteBatch(folder .. "cap")}
    local canvas = graphics.newCanvas(1280, 720, {format = "rgba8"})
    graphics.setCanvas(canvas)
    graphics.setBlendMode("add")
    local wholes, builds = {}, {}
    for i = 0, 5 do  -- The first warms up, and is not sorted.
        graphics.clear(0, 0, 0, 1)
        gl.glFinish()
        local start = love.timer.getTime()
        for _, each in ipairs(load) do each.build() end
        builds[i] = (love.timer.getTime() - start) * 1000
        for _, each in ipairs(load) do graphics.draw(each.drawable) end
        graphics.flushBatch()
        gl.glFinish()
        wholes[i] = (love.timer.getTime() - start) * 1000
    end
    for i = 0, arguments[2] == "particles" and 5 or -1 do builds[i] = millisecondsWithoutGpu(load[1]) end
    graphics.setCanvas()
    table.sort(wholes)
    table.sort(builds)
    assert(io.open(result .. ".txt", "w")):write(wholes[3], " ", builds[3], " ", select(4, graphics.getRendererInfo()), "\n")
    assert(io.open(result .. ".png", "wb")):write(canvas:newImageData():encode("png"):getString())
    love.event.quit()
end
