// A block is its core grown by the bevel. Each solid gives the times at which a ray
// enters and leaves its sharp-edged hull, and the way out of the core to a point.
vec2 hull(vec3 from, vec3 ray, vec3 size) {
    vec3 pace = 1.0 / max(abs(ray), 1e-5), middle = -from * (step(0.0, ray) * 2.0 - 1.0) * pace;
    vec3 enter = middle - size * pace, leave = middle + size * pace;
    return vec2(max(enter.x, max(enter.y, enter.z)), min(leave.x, min(leave.y, leave.z)));
}

// closing is the part of the ray that changes the way out: none of it runs along the nearest face or edge.
vec3 outOfCore(vec3 p, vec3 size, vec3 ray, out vec3 closing) {
    closing = ray * step(size, abs(p));
    return p - clamp(p, -size, size);
}
