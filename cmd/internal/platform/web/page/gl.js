// The calls that package webgl imports. Go knows WebGL's objects by their places in a list.

/**
 * @param {WebGL2RenderingContext} gl
 * @param {() => ArrayBuffer} memory returns the program's memory, which is replaced when it grows
 * @returns {Record<string, (...numbers: number[]) => unknown>}
 */
export function glImports(gl, memory) {
  /** @type {(object | null)[]} */
  const objects = [null];
  gl.canvas.addEventListener("webglcontextlost", () => objects.splice(1));

  /** @param {object | null} object */
  const keep = (object) => objects.push(object) - 1;
  /** @type {(at: number, size: number) => Uint8Array} */
  const bytes = (at, size) => new Uint8Array(memory(), at >>> 0, size);
  const decoder = new TextDecoder();

  /** @type {(program: WebGLProgram, kind: number, source: Uint8Array) => string} */
  function attach(program, kind, source) {
    const shader = /** @type {WebGLShader} */ (gl.createShader(kind));
    gl.shaderSource(shader, decoder.decode(source));
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    return gl.getShaderInfoLog(shader) ?? "";
  }

  return {
    enable: (capability) => gl.enable(capability),
    disable: (capability) => gl.disable(capability),
    blendFunc: (source, destination) => gl.blendFunc(source, destination),
    depthMask: (write) => gl.depthMask(write !== 0),
    viewport: (x, y, width, height) => gl.viewport(x, y, width, height),
    scissor: (x, y, width, height) => gl.scissor(x, y, width, height),
    clear: (buffers) => gl.clear(buffers),
    pixelStorei: (name, value) => gl.pixelStorei(name, value),
    getError: () => gl.getError(),
    readPixels: (x, y, width, height, format, kind, at, size) => gl.readPixels(x, y, width, height, format, kind, bytes(at, size)),

    createVertexArray: () => keep(gl.createVertexArray()),
    bindVertexArray: (array) => gl.bindVertexArray(objects[array]),
    enableVertexAttribArray: (index) => gl.enableVertexAttribArray(index),
    vertexAttribPointer: (index, size, kind, normalised, stride, offset) => gl.vertexAttribPointer(index, size, kind, normalised !== 0, stride, offset),
    vertexAttribDivisor: (index, divisor) => gl.vertexAttribDivisor(index, divisor),
    createBuffer: () => keep(gl.createBuffer()),
    bindBuffer: (target, buffer) => gl.bindBuffer(target, objects[buffer]),
    bindBufferBase: (target, index, buffer) => gl.bindBufferBase(target, index, objects[buffer]),
    bufferData: (target, at, size, usage) => gl.bufferData(target, bytes(at, size), usage),
    drawArraysInstanced: (mode, first, count, instances) => gl.drawArraysInstanced(mode, first, count, instances),

    createTexture: () => keep(gl.createTexture()),
    bindTexture: (target, texture) => gl.bindTexture(target, objects[texture]),
    texParameteri: (target, name, value) => gl.texParameteri(target, name, value),
    texImage2D: (internal, width, height, format, at, size) =>
      gl.texImage2D(gl.TEXTURE_2D, 0, internal, width, height, 0, format, gl.UNSIGNED_BYTE, size > 0 ? bytes(at, size) : null),
    texSubImage2D: (y, width, height, format, at, size) => gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, y, width, height, format, gl.UNSIGNED_BYTE, bytes(at, size)),

    createFramebuffer: () => keep(gl.createFramebuffer()),
    deleteFramebuffer: (framebuffer) => gl.deleteFramebuffer(objects[framebuffer]),
    bindFramebuffer: (target, framebuffer) => gl.bindFramebuffer(target, objects[framebuffer]),
    checkFramebufferStatus: (target) => gl.checkFramebufferStatus(target),
    framebufferTexture2D: (target, attachment, kind, texture, level) => gl.framebufferTexture2D(target, attachment, kind, objects[texture], level),
    framebufferRenderbuffer: (target, attachment, kind, buffer) => gl.framebufferRenderbuffer(target, attachment, kind, objects[buffer]),
    blitFramebuffer: (x0, y0, x1, y1, toX0, toY0, toX1, toY1, buffers, filter) => gl.blitFramebuffer(x0, y0, x1, y1, toX0, toY0, toX1, toY1, buffers, filter),
    createRenderbuffer: () => keep(gl.createRenderbuffer()),
    deleteRenderbuffer: (buffer) => gl.deleteRenderbuffer(objects[buffer]),
    bindRenderbuffer: (target, buffer) => gl.bindRenderbuffer(target, objects[buffer]),
    renderbufferStorage: (target, format, width, height) => gl.renderbufferStorage(target, format, width, height),

    useProgram: (program) => gl.useProgram(objects[program]),
    buildProgram(vertex, vertexSize, fragment, fragmentSize) {
      const program = gl.createProgram();
      const log = attach(program, gl.VERTEX_SHADER, bytes(vertex, vertexSize)) + attach(program, gl.FRAGMENT_SHADER, bytes(fragment, fragmentSize));
      gl.linkProgram(program);
      if (gl.getProgramParameter(program, gl.LINK_STATUS)) {
        return keep(program);
      }
      console.error(log, gl.getProgramInfoLog(program));
      return 0;
    },
    software() {
      const names = gl.getExtension("WEBGL_debug_renderer_info");
      return /swiftshader|llvmpipe|software|basic render/i.test(gl.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
    },
  };
}
