noperspective in vec3 origin, heading;
flat in vec4 core, look, face, albedo, ink;
flat in float aslant;
out vec4 colour;

vec3 unspin(vec3 v) { return vec3(look.x * v.x - look.y * v.y, look.y * v.x + look.x * v.y, v.z); }

void main() {
    vec3 ray = normalize(heading), size = core.xyz + core.w, way, closing;
    vec2 span = hull(origin, ray, size);
    float t = min(span.x, max(span.y, 0.0)), miss; // a ray that misses starts beside the block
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
    float alpha = cover((core.w - miss) * look.w);
    vec3 n = way * inversesqrt(max(dot(way, way), 1e-9)), p = unspin(origin + ray * t);
    float facing = max(-dot(n, ray), 0.0);
    n = unspin(n);

    float inked = printed(face.xy, p / (2.0 * size.x), n, 2.0 * size.x * look.w * max(facing, 0.4), face.z);
    vec3 base = mix(albedo.rgb, ink.rgb, ink.a * inked * cover((facing - aslant) * 10.0));
    vec3 light = moulded(base, n, facing, p / size, face.z, look.z);
    colour = paint(mix(toScreen(light), glow, face.w), alpha * albedo.a);
}
