// The hexagonal counterpart of box.glsl.
vec4 alongSides(vec3 p) { return vec4(p.x, 0.5 * p.x + 0.8660254 * p.y, 0.5 * p.x - 0.8660254 * p.y, p.z); }

vec2 hull(vec3 from, vec3 ray, vec3 size) {
    vec4 speed = alongSides(ray), pace = 1.0 / max(abs(speed), 1e-5);
    vec4 middle = -alongSides(from) * (step(0.0, speed) * 2.0 - 1.0) * pace;
    vec4 enter = middle - size.xxxz * pace, leave = middle + size.xxxz * pace;
    return vec2(max(max(enter.x, enter.y), max(enter.z, enter.w)), min(min(leave.x, leave.y), min(leave.z, leave.w)));
}

vec3 outOfCore(vec3 p, vec3 size, vec3 ray, out vec3 closing) {
    vec2 side = (abs(p.y) > 0.57735 * abs(p.x) ? vec2(0.5, 0.8660254) : vec2(1, 0)) * (step(0.0, p.xy) * 2.0 - 1.0);
    mat2 sideways = mat2(side, -side.y, side.x);
    vec3 q = vec3(p.xy * sideways, p.z), reach = size.xxz * vec3(1, 0.57735, 1);
    vec3 way = q - clamp(q, -reach, reach);
    closing = vec3(ray.xy * sideways, ray.z) * step(reach, abs(q));
    closing.xy = sideways * closing.xy;
    return vec3(sideways * way.xy, way.z);
}
