// One side of a block as real geometry. The inputs are block.vert's.
layout(location = 0) in vec3 middle;
layout(location = 1) in vec3 halfSize;
layout(location = 2) in vec3 style;
layout(location = 3) in vec3 picture;
layout(location = 4) in vec3 side;
layout(location = 5) in vec4 paintColour;
layout(location = 6) in vec4 inkColour;

out vec2 place;        // from -1 to 1 across the side
flat out vec4 light;   // on the flat, its change toward u and v, and the bevel's share of the side
flat out vec4 look;    // the cell's middle, pixels to a unit of u and of v
flat out vec4 albedo, ink; // the first has the haze in its alpha

float lit(vec3 n) {
    float key = max(dot(normalize(n), worldKey) * 0.7 + 0.3, 0.0);
    return (0.4 + 1.0 * key * key) * (1.0 + style.z);
}

void main() {
    vec3 v = side.y != 0.0 ? vec3(0, 0, -side.y) : vec3(0, 1, 0), u = cross(v, side);
    vec3 at = toView(middle + side * halfSize);
    vec2 seenU = toLens(at + view * u * halfSize.x) - toLens(at), seenV = toLens(at + view * v * halfSize.x) - toLens(at);
    float area = abs(determinant(mat2(seenU, seenV))) * zoom;
    vec2 pixels = max(area / max(vec2(length(seenV), length(seenU)), 1e-6), 0.5);

    // Half a pixel more closes the seam with the next side.
    place = corner(gl_VertexID) * (1.0 + 1.0 / max(pixels, 12.0));
    light = vec4(lit(side), (lit(side + u) - lit(side - u)) * 0.7, (lit(side + v) - lit(side - v)) * 0.7, style.x / halfSize.x);
    look = vec4(vec2(mod(picture.x, FACE_COLUMNS), floor(picture.x / FACE_COLUMNS)) + 0.5, pixels);
    albedo = vec4(toLinear(paintColour.rgb) + 0.13 * max(style.z, 0.0), hazeAt(at.z));
    ink = vec4(toLinear(inkColour.rgb), inkColour.a);

    at += view * (u * place.x + v * place.y) * halfSize.x;
    gl_Position = lensToClip(toLens(at)) * shrink(at.z);
}
