// A block is its core grown by the bevel. Each solid says where a ray enters its
// sharp-edged hull, and which point of the core is nearest to a point.
float enter(vec3 from, vec3 ray, vec3 size) {
    vec3 t = (-size - from * sign(ray)) / max(abs(ray), 1e-5);
    return max(t.x, max(t.y, t.z));
}

vec3 onCore(vec3 p, vec3 size) { return clamp(p, -size, size); }
