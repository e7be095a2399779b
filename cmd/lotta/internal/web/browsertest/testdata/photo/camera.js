// Photographing a screen badly. The geometry is a pinhole camera's, and shares no code with the page's.

import { BOARD } from "./screen.js";

/** @import { Random } from "./trial.js" */

const [WIDTH, HEIGHT] = [540, 720];
const TILE = 4; // the side of a square of pixels that are lit alike
const GAMMA = 2.2;
const LINEAR = Float32Array.from({ length: 256 }, (_, i) => (i / 255) ** GAMMA);
const ENCODED = Float32Array.from({ length: 4096 }, (_, i) => 255 * (i / 4095) ** (1 / GAMMA));

/**
 * Stands a camera askew before the screen. project takes a point of the screen to the photo, and trace is its inverse.
 * @param {Random} random
 */
function placeCamera(random) {
  const [yaw, pitch, roll] = [0.5, 0.5, 0.14].map((most) => random.between(-most, most));
  const turn = (a, b, angle) => [a * Math.cos(angle) - b * Math.sin(angle), a * Math.sin(angle) + b * Math.cos(angle)];
  const rotate = (x, y, z) => {
    [x, z] = turn(x, z, yaw);
    [y, z] = turn(y, z, pitch);
    return [...turn(x, y, roll), z];
  };
  const [across, down, normal] = [rotate(1, 0, 0), rotate(0, 1, 0), rotate(0, 0, 1)];
  const distance = BOARD.height * random.between(1.5, 3);
  const focal = (distance * HEIGHT * random.between(0.4, 0.74)) / BOARD.height;
  const barrel = random.between(-0.06, 0.1) / HEIGHT ** 2;
  const [middleX, middleY] = [BOARD.left + BOARD.width / 2, BOARD.top + BOARD.height / 2];
  return {
    scale: focal / distance,
    project(screenX, screenY) {
      const [x, y, z] = rotate(screenX - middleX, screenY - middleY, 0);
      const scale = focal / (z + distance);
      const bend = 1 + barrel * (x * x + y * y) * scale ** 2;
      return { x: WIDTH / 2 + (x * scale) / bend, y: HEIGHT / 2 + (y * scale) / bend };
    },
    trace(photoX, photoY) {
      const bend = (1 + barrel * ((photoX - WIDTH / 2) ** 2 + (photoY - HEIGHT / 2) ** 2)) / focal;
      const x = (photoX - WIDTH / 2) * bend;
      const y = (photoY - HEIGHT / 2) * bend;
      const depth = (distance * normal[2]) / (x * normal[0] + y * normal[1] + normal[2]);
      return {
        x: middleX + depth * (x * across[0] + y * across[1]) + (depth - distance) * across[2],
        y: middleY + depth * (x * down[0] + y * down[1]) + (depth - distance) * down[2],
      };
    },
  };
}

/**
 * Returns a reflection in the glass, from a lamp's spot to a tube's streak: its red, green and blue at each point.
 * @param {Random} random
 */
function reflection(random) {
  const [centreX, centreY] = [WIDTH * random.between(0.2, 0.8), HEIGHT * random.between(0.2, 0.8)];
  const [length, breadth, angle] = [random.between(30, 220), random.between(12, 70), random.between(0, Math.PI)];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const [strength, sharpness] = [random.between(0.1, 0.75), random.pick([1, 1, 2])];
  const colour = random.pick([[1, 1, 1], [1, 1, 1], [1, 0.85, 0.6], [0.7, 0.85, 1], [0.7, 0.3, 0.7]]);
  return (x, y) => {
    const along = ((x - centreX) * cos + (y - centreY) * sin) / length;
    const aside = ((y - centreY) * cos - (x - centreX) * sin) / breadth;
    const light = strength * Math.exp(-((along * along + aside * aside) ** sharpness));
    return colour.map((share) => share * light);
  };
}

/**
 * Returns the light at each point of the photo: a gain and a veil for each channel, in linear light.
 * @param {Random} random
 */
function lighting(random) {
  const [exposure, warmth, tint] = [2 ** random.between(-1, 0.7), random.between(-0.35, 0.35), random.between(-0.15, 0.15)];
  const [slopeX, slopeY, drift] = [0.9, 0.9, 0.3].map((most) => random.between(-most, most));
  const [vignette, haze] = [random.between(0, 1.1), random.between(0, 0.05)];
  const [flicker, period] = [random.pick([0, 0, 0.12]), random.between(12, 50)]; // the bands of a rolling shutter
  const reflections = Array.from({ length: random.pick([0, 1, 1, 2, 3]) }, () => reflection(random));
  return (x, y) => {
    const [u, v] = [x / WIDTH - 0.5, y / HEIGHT - 0.5];
    const level = exposure * Math.exp(slopeX * u + slopeY * v) * (1 - vignette * (u * u + v * v)) * (1 + flicker * Math.sin(y / period));
    const cast = warmth + drift * (u + v);
    return {
      gain: [level * Math.exp(cast), level * Math.exp(tint), level * Math.exp(-cast)],
      veil: reflections.map((glare) => glare(x, y)).reduce((sum, glare) => sum.map((part, i) => part + glare[i]), [haze, haze, haze]),
    };
  };
}

/**
 * Returns what falls on the sensor, with the moiré of the screen's pixels, and each colour leaking into the others.
 * @param {ImageData} screen
 * @param {ReturnType<typeof placeCamera>} camera
 * @param {Random} random
 */
function expose({ data, width, height }, camera, random) {
  const photo = new ImageData(WIDTH, HEIGHT);
  const out = photo.data.fill(255);
  const lightAt = lighting(random);
  const [leak, moire, pitch] = [random.between(0, 0.18), random.between(0, 0.14), random.between(0.3, 1.2)];
  const lights = [];
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      if (x % TILE === 0 && y % TILE === 0) lights[x / TILE] = lightAt(x, y);
      const { gain, veil } = lights[Math.floor(x / TILE)];
      const point = camera.trace(x + 0.5, y + 0.5);
      const isOnScreen = point.x >= 0 && point.y >= 0 && point.x < width && point.y < height;
      const from = 4 * (Math.floor(point.y) * width + Math.floor(point.x));
      const grey = isOnScreen ? (LINEAR[data[from]] + LINEAR[data[from + 1]] + LINEAR[data[from + 2]]) / 3 : 0;
      const ripple = 1 + moire * Math.sin(pitch * (point.x + 0.3 * point.y));
      for (let channel = 0; channel < 3; channel++) {
        const shown = isOnScreen ? (1 - leak) * LINEAR[data[from + channel]] + leak * grey : 0.01;
        out[4 * (y * WIDTH + x) + channel] = ENCODED[Math.min(4095, (4095 * (shown * ripple * gain[channel] + veil[channel])) | 0)];
      }
    }
  }
  return photo;
}

/**
 * Blurs photo, changes its contrast and saturation as a phone does, adds noise, and compresses it.
 * @param {ImageData} photo
 * @param {number} blur its standard deviation, in pixels
 * @param {Random} random
 */
async function develop(photo, blur, random) {
  const context = new OffscreenCanvas(WIDTH, HEIGHT).getContext("2d", { willReadFrequently: true });
  context.fillRect(0, 0, WIDTH, HEIGHT);
  context.filter = `blur(${blur}px) contrast(${random.between(0.9, 1.15)}) saturate(${random.between(0.85, 1.2)})`;
  context.drawImage(await createImageBitmap(photo), 0, 0);
  const noisy = context.getImageData(0, 0, WIDTH, HEIGHT);
  const [{ data }, noise] = [noisy, random.between(3, 18)];
  for (let i = 0; i < data.length; i++) if (i % 4 < 3) data[i] += random.between(-noise, noise);
  context.putImageData(noisy, 0, 0);
  return context.canvas.convertToBlob({ type: "image/jpeg", quality: random.between(0.35, 0.9) });
}

/**
 * Returns a JPEG of screen, and the board's corners as a finger would place them: up to a sixth of a cell off each way.
 * Its miss measures other corners: how far the worst is from the truth, across or down. That and its blur are in cells.
 * @param {ImageData} screen
 * @param {Random} random
 */
export async function photograph(screen, random) {
  const camera = placeCamera(random);
  const slip = () => BOARD.cell * random.between(-1 / 6, 1 / 6);
  const truth = [[0, 0], [1, 0], [1, 1], [0, 1]].map(([u, v]) => ({ x: BOARD.left + u * BOARD.width, y: BOARD.top + v * BOARD.height }));
  const corners = truth.map(({ x, y }) => camera.project(x + slip(), y + slip())).map(({ x, y }) => ({ x: x / WIDTH, y: y / HEIGHT }));
  const miss = (found) => {
    const traced = found.map(({ x, y }) => camera.trace(x * WIDTH, y * HEIGHT));
    return Math.max(...traced.flatMap(({ x, y }, i) => [x - truth[i].x, y - truth[i].y]).map(Math.abs)) / BOARD.cell;
  };
  const [exposed, blur] = [expose(screen, camera, random), random.between(0.5, 2.4)];
  return { jpeg: await develop(exposed, blur, random), corners, miss, blur: blur / (BOARD.cell * camera.scale) };
}
