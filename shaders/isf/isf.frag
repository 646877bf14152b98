// Runs a user's fragment shader, and lets no NaN or infinity out of it.
uniform float isf_most;  // That the target can hold.

in vec2 isf_FragNormCoord;
out vec4 isf_result;

vec4 isf_FragData[1];

void main() {
    isf_FragData[0] = vec4(0.0);
    isf_main();
    bvec4 notANumber = greaterThan(floatBitsToUint(isf_FragData[0]) & 0x7fffffffu, uvec4(0x7f800000u));
    isf_result = mix(clamp(isf_FragData[0], -isf_most, isf_most), vec4(0.0), notANumber);
}
