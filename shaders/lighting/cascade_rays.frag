// Makes the next level's rays by joining this level's, end to end. Nothing is ever traced.
out vec4 result;

vec4 joined(ivec2 probe, int first, int second) {
    ivec2 way = stepOf(int(level), first);
    vec4 near = ray(probe, first);
    vec4 far = ray(probe + way, second);
    return vec4(near.rgb + near.a * throughAir(way) * far.rgb, near.a * far.a);
}

void main() {
    int spacing = 2 << int(level);
    vec2 texel = gl_FragCoord.xy - nextRaysCorner;
    int column = int(texel.x / float(spacing + 1));
    int k = int(texel.x) - column * (spacing + 1);
    ivec2 probe = ivec2((column + 1) * spacing, texel.y);

    // An odd ray lies between two directions, and is the mean of the two bent ways to its end.
    int low = k >> 1;
    int high = (k + 1) >> 1;
    result = min(0.5 * (joined(probe, low, high) + joined(probe, high, low)), kBrightest);
}
