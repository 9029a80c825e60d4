uniform sampler2D atlas;

// printed returns how much ink covers the point p of a block that is so many pixels
// wide. p runs from -0.5 to 0.5, and n is the normal there, with the spin taken out of both.
float printed(vec2 cell, vec3 p, vec3 n, float pixels, float wrap) {
    vec3 a = abs(n);
    bool front = FACE_ON || a.z >= max(a.x, a.y);
    vec2 uv = front ? vec2(n.z < 0.0 ? -p.x : p.x, p.y) : a.x > a.y ? vec2(-sign(n.x) * p.z, p.y) : vec2(p.x, -sign(n.y) * p.z);
    uv = clamp(uv, -0.49, 0.49) * vec2(1, -1);
    float inside = textureLod(atlas, (cell + uv) * FACE_SIZE / vec2(textureSize(atlas, 0)), 0.0).r - 0.502;
    return cover(inside * max(pixels * FACE_SPAN, 1.0)) * (front ? 1.0 : wrap);
}
