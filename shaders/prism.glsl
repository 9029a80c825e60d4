// The hexagonal counterpart of box.glsl.
vec4 alongSides(vec3 p) { return vec4(p.x, 0.5 * p.x + 0.8660254 * p.y, 0.5 * p.x - 0.8660254 * p.y, p.z); }

float enter(vec3 from, vec3 ray, vec3 size) {
    vec4 speed = alongSides(ray);
    vec4 t = (-size.xxxz - alongSides(from) * sign(speed)) / max(abs(speed), 1e-5);
    return max(max(t.x, t.y), max(t.z, t.w));
}

vec3 onCore(vec3 p, vec3 size) {
    const vec2 fold = vec2(-0.5, 0.8660254);
    vec2 q = abs(p.xy);
    float folded = step(0.0, dot(q, fold));
    q -= 2.0 * folded * dot(q, fold) * fold;
    float reach = q.x > size.x ? size.x * 0.57735 : 1e3;
    q = vec2(min(q.x, size.x), clamp(q.y, -reach, reach));
    q -= 2.0 * folded * dot(q, fold) * fold;
    return vec3(q * sign(p.xy), clamp(p.z, -size.z, size.z));
}
