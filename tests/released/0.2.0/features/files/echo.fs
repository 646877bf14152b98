/*{"ISFVSN": "2", "ARCLIGHT": {"LINEAR": true},
   "INPUTS": [{"NAME": "radius", "TYPE": "float", "DEFAULT": 60, "MIN": 0, "MAX": 400, "UNIT": "px"},
              {"NAME": "centre", "TYPE": "point2D", "DEFAULT": [0.5, 0.5], "UNIT": "px"},
              {"NAME": "petals", "TYPE": "long", "DEFAULT": 3, "VALUES": [3, 5], "LABELS": ["few", "many"]},
              {"NAME": "filled", "TYPE": "bool", "DEFAULT": false},
              {"NAME": "flash", "TYPE": "event"},
              {"NAME": "tint", "TYPE": "color", "DEFAULT": [1, 1, 1, 1]},
              {"NAME": "cloth", "TYPE": "image"}],
   "IMPORTED": {"grain": {"PATH": "tiles.png"}},
   "PASSES": [{"TARGET": "past", "PERSISTENT": true, "FLOAT": true, "WIDTH": "floor($WIDTH / 2)", "HEIGHT": "max($HEIGHT * 0.5, $petals)"}, {}]}*/
in float shade;

void main() {
    vec4 before = IMG_NORM_PIXEL(past, isf_FragNormCoord);
    if (PASSINDEX == 0) {
        gl_FragColor = 0.9 * before + vec4(0.1, 0.2, 0.6, 0.0) * step(abs(isf_FragNormCoord.x - TIME), 0.01);
        return;
    }
    vec2 away = gl_FragCoord.xy - centre;
    float edge = length(away) - radius * (1.0 + 0.2 * sin(float(petals) * atan(away.y, away.x)));
    float line = 1.0 / (1.0 + 0.3 * edge * edge) + (filled ? 0.2 * smoothstep(2.0, -2.0, edge) : 0.0);
    vec3 backdrop = IMG_NORM_PIXEL(cloth, isf_FragNormCoord).rgb + shade * IMG_NORM_PIXEL(grain, isf_FragNormCoord.yx).rgb;
    gl_FragColor = before + vec4(tint.rgb * line + (flash ? 0.1 : 0.02) * backdrop, 1.0);
}
