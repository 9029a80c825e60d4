layout(location = 0) in vec3 worldFrom;
layout(location = 1) in vec3 worldTo;
layout(location = 2) in float width;
layout(location = 3) in vec4 paintColour;

noperspective out vec2 across; // pixels from the middle, and half the width
noperspective out vec4 tint;

void main() {
    vec3 from = toView(worldFrom), to = toView(worldTo);
    vec2 at = corner(gl_VertexID), span = toLens(to) - toLens(from);
    vec2 side = vec2(-span.y, span.x) / max(length(span), 1e-6);
    vec3 end = at.x < 0.0 ? from : to;

    float halfWidth = width * scale / 2.0;
    across = vec2(at.y * (halfWidth + 0.5), halfWidth);
    tint = paint(paintColour.rgb, paintColour.a * (1.0 - hazeAt(end.z)));
    gl_Position = lensToClip(toLens(end) + side * across.x * pixel);
    gl_Position.z = depthOf(end.z) * 2.0 - 1.0;
}
