in vec2 place;
flat in vec4 outline;
flat in float hex;
flat in vec4 tint;
out vec4 colour;

void main() {
    vec2 p = abs(place);
    // Folding a hexagon's slanted side onto its upright one leaves a rectangle's corner.
    const vec2 fold = vec2(-0.5, 0.8660254);
    p -= 2.0 * hex * max(dot(p, fold), 0.0) * fold;
    vec2 q = abs(p) - mix(outline.xy, outline.x * vec2(1, 0.57735), hex);
    float inside = outline.z - length(max(q, 0.0)) - min(max(q.x, mix(q.y, q.x, hex)), 0.0);
    float alpha = cover(inside / max(outline.w, fwidth(inside) + 1e-6));
    colour = tint * (alpha * alpha * (3.0 - 2.0 * alpha));
}
