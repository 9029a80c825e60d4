layout(location = 0) in vec3 middle;
layout(location = 1) in vec3 halfSize;
layout(location = 2) in vec3 style; // bevel, spin, shine
layout(location = 3) in vec3 picture; // cell, wrap, aslant
layout(location = 4) in vec3 bare;
layout(location = 5) in vec4 paintColour;
layout(location = 6) in vec4 inkColour;

noperspective out vec3 origin, heading; // the line of sight, in the block's own axes
flat out vec4 core;       // half the size less the bevel, the bevel
flat out vec4 look;       // cos and sin of the spin, shine, pixels to a unit
flat out vec4 face;       // the cell's middle, wrap, haze
flat out vec4 albedo, ink;
flat out float aslant;

void main() {
    vec2 spin = vec2(cos(style.y), sin(style.y));
    mat3 axes = view * mat3(spin.x, spin.y, 0, -spin.y, spin.x, 0, 0, 0, 1);
    // Of a block with one bare side, only a slab a little deeper than the bevel can show.
    vec3 at = toView(middle), bounds = mix(halfSize * BOUNDS, vec3(1.3 * style.x), abs(bare));
    vec3 slab = bare * (halfSize - bounds);
    vec2 low = vec2(1e9), high = vec2(-1e9);
    for (int i = 0; i < 8; i++) {
        vec2 p = toLens(at + axes * (slab + bounds * vec3(corner(i & 3), (i >> 2) * 2 - 1)));
        low = min(low, p);
        high = max(high, p);
    }
    vec2 lens = mix(low - 0.5 * pixel, high + 0.5 * pixel, corner(gl_VertexID) * 0.5 + 0.5);
    // Starting level with the block keeps the numbers small.
    origin = (vec3(lens * shrink(at.z), at.z) - at) * axes;
    heading = sight(lens) * axes;

    core = vec4(halfSize - style.x, style.x);
    look = vec4(spin, style.z, zoom / shrink(at.z));
    vec2 cell = vec2(mod(picture.x, FACE_COLUMNS), floor(picture.x / FACE_COLUMNS));
    face = vec4(cell + 0.5, picture.y, hazeAt(at.z));
    aslant = picture.z;
    albedo = vec4(toLinear(paintColour.rgb), paintColour.a);
    ink = vec4(toLinear(inkColour.rgb), inkColour.a);
    gl_Position = lensToClip(lens);
}
