out float shade;

void main() {
    isf_vertShaderInit();
    shade = isf_FragNormCoord.y;
}
