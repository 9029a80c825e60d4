// meet finds where a ray meets a block: the point, the normal there, and how far
// the ray passes from the core. It leaves the solid's shape to box.glsl or prism.glsl.
float meet(vec3 origin, vec3 ray, vec4 core, out vec3 point, out vec3 normal) {
    vec2 span = hull(origin, ray, core.xyz + core.w);
    float t = min(span.x, max(span.y, 0.0)), miss; // a ray that misses starts beside the block
    vec3 way, closing;
    // Near the ray the surface is a plane, a cylinder or a ball, and one formula meets
    // all three. The second round is for a ray that passes from one to another.
    for (int i = 0; i < 2; i++) {
        way = outOfCore(origin + ray * t, core.xyz, ray, closing);
        float pace = 1.0 / max(dot(closing, closing), 1e-6);
        float closest = -dot(way, closing) * pace, farthest = max(span.y - core.w - t, 0.0);
        vec3 across = way + closing * closest;
        miss = length(way + closing * clamp(closest, -2.0 * core.w, farthest));
        float advance = min(closest - sqrt(max(core.w * core.w - dot(across, across), 0.0) * pace), farthest);
        way += closing * advance;
        t += advance;
    }
    point = origin + ray * t;
    normal = way * inversesqrt(max(dot(way, way), 1e-9));
    // A ray that grazes a bevel on its way into a face is no silhouette: halfway through, it is deep inside.
    return min(miss, length(outOfCore(origin + ray * (span.x + span.y) / 2.0, core.xyz, ray, closing)));
}
