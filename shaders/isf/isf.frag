// Runs a user's fragment shader, and lets no NaN or infinity out of it.
uniform float isf_most;  // That the target can hold.

uniform bool isf_direct;  // Its picture is added straight to the light, and has no pixels of its own.
uniform float isf_gain;
in vec2 isf_FragNormCoord;
out vec4 isf_result;

vec4 isf_FragData[1];

// Stands in for gl_FragCoord. The rounding makes it exact wherever the picture lines up with the target's pixels.
vec4 isf_fragCoord() {
    return isf_direct ? vec4(floor(isf_FragNormCoord * RENDERSIZE * 64.0 + 0.5) / 64.0, gl_FragCoord.zw) : gl_FragCoord;
}

void main() {
    isf_FragData[0] = vec4(0.0);
    isf_main();
    bvec4 notANumber = greaterThan(floatBitsToUint(isf_FragData[0]) & 0x7fffffffu, uvec4(0x7f800000u));
    isf_result = mix(clamp(isf_FragData[0], -isf_most, isf_most), vec4(0.0), notANumber);
    if (isf_direct) isf_result = max(isf_result, 0.0) * isf_gain;
}
