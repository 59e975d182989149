// Runs in a page: a small scene in each engine, whose frames a test steps by hand. It lies here to find the engines.
import * as toolkit from 'banneret';
import { WebGLHost } from 'banneret/webgl';
import * as Phaser from 'phaser';
import * as PIXI from 'pixi.js';
import * as THREE from 'three';

const [WIDTH, HEIGHT] = [320, 200];

export interface Game {
  gl: WebGL2RenderingContext;
  resetState?: () => void;
  /** Draws a frame. Each one uploads a new, translucent texture, which would show a change to how the engine unpacks. */
  render(frame: number): void;
  /** Has `draw` fill a render target, and shows that over the whole canvas. */
  throughTarget(draw: (options?: object) => void): void;
}

function addCanvas() {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  return document.body.appendChild(canvas);
}

function art(frame: number) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 63, height: 63 });
  const ctx = canvas.getContext('2d')!;
  ctx.fillStyle = `rgba(255,${40 * frame},0,0.5)`;
  ctx.fillRect(0, 0, 63, 40);
  ctx.fillStyle = 'white';
  ctx.fillRect(5, 45, 20, 10);
  return canvas;
}

const GAMES: Record<string, () => Game | Promise<Game>> = {
  'three.js'() {
    const renderer = new THREE.WebGLRenderer({ canvas: addCanvas(), preserveDrawingBuffer: true });
    const camera = new THREE.PerspectiveCamera(40, WIDTH / HEIGHT);
    camera.position.z = 4;
    const knot = new THREE.Mesh(new THREE.TorusKnotGeometry(0.7, 0.25, 32, 6), new THREE.MeshNormalMaterial());
    const sign = new THREE.Mesh(new THREE.PlaneGeometry(2, 2), new THREE.MeshBasicMaterial({ transparent: true }));
    const scene = new THREE.Scene().add(knot, sign);
    scene.background = new THREE.Color('#3f7d4e');
    return {
      gl: renderer.getContext() as WebGL2RenderingContext,
      resetState: () => renderer.resetState(),
      render(frame) {
        knot.rotation.y = frame;
        sign.material.map = new THREE.CanvasTexture(art(frame));
        renderer.render(scene, camera);
      },
      throughTarget(draw) {
        const target = new THREE.WebGLRenderTarget(WIDTH, HEIGHT, { colorSpace: THREE.SRGBColorSpace });
        renderer.setRenderTarget(target);
        draw();
        renderer.setRenderTarget(null);
        const quad = new THREE.Mesh(
          new THREE.PlaneGeometry(2, 2),
          new THREE.MeshBasicMaterial({ map: target.texture }),
        );
        renderer.render(quad, new THREE.OrthographicCamera(-1, 1, 1, -1, -1, 1));
      },
    };
  },

  async PixiJS() {
    const renderer = new PIXI.WebGLRenderer();
    const size = { width: WIDTH, height: HEIGHT };
    await renderer.init({ canvas: addCanvas(), ...size, background: '#3f7d4e', preserveDrawingBuffer: true });
    const stage = new PIXI.Container();
    const stone = stage.addChild(new PIXI.Graphics().circle(200, 100, 50).fill('#e8dcc0'));
    stone.mask = stage.addChild(new PIXI.Graphics().star(200, 100, 5, 60).fill('white'));
    const sign = stage.addChild(new PIXI.Sprite({ blendMode: 'add' }));
    return {
      gl: renderer.gl,
      resetState: () => renderer.resetState(),
      render(frame) {
        sign.texture = PIXI.Texture.from(art(frame));
        sign.x = 30 * frame;
        renderer.render(stage);
      },
      throughTarget(draw) {
        const target = PIXI.RenderTexture.create(size);
        renderer.renderTarget.bind({ target, clear: true });
        draw({ flipY: true });
        renderer.render(new PIXI.Sprite(target));
      },
    };
  },

  async Phaser() {
    const canvas = addCanvas();
    const gl = canvas.getContext('webgl2', { stencil: true, preserveDrawingBuffer: true })!;
    const scene = await new Promise<Phaser.Scene>((resolve) => {
      const create = function (this: Phaser.Scene) {
        resolve(this);
      };
      const looks = { width: WIDTH, height: HEIGHT, backgroundColor: '#3f7d4e', banner: false };
      new Phaser.Game({ ...looks, type: Phaser.WEBGL, canvas, context: gl as never, scene: { create } });
    });
    await new Promise(requestAnimationFrame);
    scene.game.loop.stop();
    scene.add.circle(200, 100, 50, 0xe8dcc0);
    const sign = scene.add.image(0, 80, '__DEFAULT').setBlendMode(Phaser.BlendModes.ADD);
    return {
      gl,
      render(frame) {
        scene.textures.addCanvas(`art ${frame}`, art(frame));
        sign.setTexture(`art ${frame}`).setX(40 + 30 * frame);
        scene.game.step(16 * frame, 16);
      },
      throughTarget(draw) {
        const target = scene.textures.addDynamicTexture('interface', WIDTH, HEIGHT)!;
        const { glWrapper } = scene.renderer as Phaser.Renderer.WebGL.WebGLRenderer;
        glWrapper.updateBindingsFramebuffer({ bindings: { framebuffer: target.drawingContext.framebuffer } });
        draw({ viewport: { x: 0, y: 0, width: WIDTH, height: HEIGHT } });
        const image = scene.add.image(WIDTH / 2, HEIGHT / 2, target);
        scene.game.step(64, 16);
        image.destroy();
      },
    };
  },
};

function pictureOf({ canvas }: WebGL2RenderingContext) {
  const ctx = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT }).getContext('2d')!;
  ctx.drawImage(canvas, 0, 0);
  return ctx.getImageData(0, 0, WIDTH, HEIGHT);
}

export const fixture = { ...toolkit, WebGLHost, GAMES, pictureOf };
Object.assign(window, { E: fixture });
