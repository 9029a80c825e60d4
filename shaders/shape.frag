uniform sampler2D atlas;

noperspective in vec4 place;
flat in vec4 outline;
flat in float border;
flat in vec4 fill, edge;
out vec4 colour;

void main() {
    vec2 q = abs(place.xy) - outline.xy;
    float inside = outline.z - length(max(q, 0.0)) - min(max(q.x, q.y), 0.0);
    float alpha = cover(inside * outline.w);
    alpha *= alpha * (3.0 - 2.0 * alpha) * texelFetch(atlas, ivec2(place.zw), 0).r;
    colour = mix(edge, fill, cover(inside - border)) * alpha;
}
