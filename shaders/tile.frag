// A tile's sides are the shape that its outline sweeps on the way from the front to the back.
uniform sampler2D atlas;

in vec2 place;
flat in vec4 mapping, box, sweep, gain, side, lift;
out vec4 colour;

// beyond returns how far a point lies past the upright sides of a box, or the slanting ones of a hexagon.
float beyond(vec2 p, vec2 way) {
    if (!HEX) return abs(p.x) - box.x - abs(way.x);
    const mat2 slants = mat2(0.8660254, 0.5, 0.8660254, -0.5);
    vec2 past = abs(p * slants) - abs(way * slants);
    return max(past.x, past.y) - box.y;
}

void main() {
    vec2 past = abs(place) - box.xy, swept = place - box.zw;
    vec4 front = textureLod(atlas, mapping.xy + clamp(place, -box.xy, box.xy) * mapping.zw, 0.0);
    front *= step(max(past.x, past.y), 0.004);
    front = front * gain + vec4(lift.rgb * front.a, 0);

    vec2 edges = vec2(beyond(swept, box.zw), abs(swept.y) - box.y - abs(box.w));
    float outside = HEX ? max(edges.x, edges.y) : length(max(edges + sweep.w, 0.0)) - sweep.w;
    outside = max(outside, abs(dot(swept, sweep.xy)) - sweep.z);
    float level = past.y > beyond(place, vec2(0)) ? 0.33 : HEX ? 0.12 : 0.0;
    float light = 0.9 + (place.y > 0.0 ? level : -level);
    colour = front + side * vec4(vec3(light), 1) * (clamp(-outside * lift.w, 0.0, 1.0) * (1.0 - front.a));
}
