uniform sampler2D atlas;

noperspective in vec3 origin, heading;
flat in vec4 core, look, face, albedo, ink;
out vec4 colour;

vec2 unspin(vec2 v) { return vec2(look.x * v.x - look.y * v.y, look.y * v.x + look.x * v.y); }

// printed returns how much ink covers the point p, on the side that n faces.
float printed(vec3 p, vec3 n, float facing) {
    vec3 a = abs(n);
    bool front = a.z >= max(a.x, a.y);
    vec2 uv = front ? vec2(sign(n.z), 1) * unspin(p.xy) : a.x > a.y ? vec2(-sign(n.x) * p.z, p.y) : vec2(p.x, -sign(n.y) * p.z);
    float width = 2.0 * (core.x + core.w);
    uv = clamp(uv / width, -0.49, 0.49) * vec2(1, -1);
    float inside = (textureLod(atlas, face.xy + uv / FACE_COLUMNS, 0.0).r - 0.502) * FACE_SPAN;
    return cover(inside * max(width * look.w * max(facing, 0.4), 1.0 / FACE_SPAN)) * (front ? 1.0 : face.z);
}

void main() {
    // From the hull, two steps onto the ball around the nearest point of the core find the bevel.
    vec3 ray = normalize(heading);
    vec3 p = origin + ray * clamp(enter(origin, ray, core.xyz + core.w), -100.0, 100.0);
    vec3 across;
    float rise;
    for (int i = 0; i < 2; i++) {
        vec3 q = onCore(p, core.xyz);
        across = p - q - ray * dot(p - q, ray);
        rise = sqrt(max(core.w * core.w - dot(across, across), 0.0));
        p = q + across - ray * rise;
    }
    float alpha = cover((core.w - length(across)) * look.w);
    vec3 n = (across - ray * rise) / core.w;
    float facing = rise / core.w;

    vec3 base = mix(albedo.rgb, ink.rgb, ink.a * printed(p, n, facing));
    vec3 offCentre = p / (core.xyz + core.w);
    vec3 light = moulded(base, vec3(unspin(n.xy), n.z), facing, vec3(unspin(offCentre.xy), offCentre.z), face.z, look.z);
    colour = paint(mix(toScreen(light), glow, face.w), alpha * albedo.a);
}
