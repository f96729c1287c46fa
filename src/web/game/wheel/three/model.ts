import {
  type BufferGeometry,
  Color,
  Group,
  InstancedMesh,
  type Material,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  MeshPhysicalMaterial,
  MeshStandardMaterial,
  PlaneGeometry,
  SphereGeometry,
  type Texture,
} from 'three';
import { POCKETS } from '../../../../rules/wheel.ts';
import { pocketAngle } from '../motion.ts';
import type { Mark, Picture } from '../picture.ts';
import { BALL_RADIUS, NUMBER_RING } from '../shape.ts';
import { bowlParts, pointer, rotorParts, wedge } from './geometry.ts';
import { ballCentre, TURN } from './placing.ts';
import * as textures from './textures.ts';

const varnished = (map: Texture, clearcoatRoughness = 0.08): Material =>
  new MeshPhysicalMaterial({ map, roughness: 0.55, specularIntensity: 0.3, clearcoat: 0.9, clearcoatRoughness });

function solid(geometry: BufferGeometry, material: Material, castShadow = false): Mesh {
  return Object.assign(new Mesh(geometry, material), { castShadow, receiveShadow: true });
}

/** The wheel in depth. */
export class WheelModel extends Group {
  private readonly rotor = new Group();
  private readonly ball: Mesh;
  private readonly halos: InstancedMesh;
  private readonly pointers: InstancedMesh;

  constructor() {
    super();
    const [bowl, rotor] = [bowlParts(), rotorParts()];
    const brass = new MeshStandardMaterial({ color: 0xf2c66d, metalness: 0.88, roughness: 0.27, emissive: 0x46300a });
    const map = textures.numbers();
    const ivory = new MeshPhysicalMaterial({ color: 0xfffcf2, roughness: 0.3, clearcoat: 1, emissive: 0x807c72 });
    const glow = new MeshBasicMaterial({ map: textures.halo(), transparent: true, toneMapped: false });
    const shadow = new MeshBasicMaterial({ map: textures.blot(), transparent: true, depthWrite: false });
    this.ball = solid(new SphereGeometry(BALL_RADIUS, 32, 20), ivory, true);
    this.halos = new InstancedMesh(wedge(NUMBER_RING).translate(0, 0.002, 0), glow, POCKETS.length);
    this.pointers = new InstancedMesh(pointer(), new MeshBasicMaterial({ toneMapped: false }), POCKETS.length);
    this.rotor.add(
      solid(rotor.numbers, new MeshPhysicalMaterial({ map, roughness: 0.6, specularIntensity: 0.15 })),
      solid(rotor.pockets, new MeshPhysicalMaterial({ map, color: 0xc4c4c4, roughness: 1, specularIntensity: 0.1 })),
      // Duller, or the lamp's reflection would look like a second ball.
      solid(rotor.cone, varnished(textures.veneer('#7c3a14'), 0.4)),
      solid(rotor.brass, brass, true),
      this.halos,
      this.pointers,
    );
    this.add(
      new Mesh(new PlaneGeometry(2.7, 2.7).rotateX(-Math.PI / 2).translate(0.08, -0.09, 0), shadow),
      solid(bowl.rim, varnished(textures.solidWood('#4c140a')), true),
      solid(bowl.track, varnished(textures.solidWood('#2c1109'))),
      solid(bowl.apron, varnished(textures.veneer('#8f4c1c'))),
      solid(bowl.brass, brass, true),
      solid(
        bowl.diamonds,
        new MeshStandardMaterial({ color: 0xffd888, metalness: 0.5, roughness: 0.3, emissive: 0x6b4a12 }),
        true,
      ),
      this.rotor,
      this.ball,
    );
    for (const marks of [this.halos, this.pointers]) marks.frustumCulled = false;
  }

  show({ pose, lit }: Picture, marks: readonly Mark[]): void {
    this.rotor.rotation.y = -TURN * pose.rotor;
    this.ball.position.copy(ballCentre(pose));
    this.ball.scale.setScalar(pose.opacity);
    this.ball.visible = pose.opacity > 0;
    const shown = lit === null ? marks : [{ number: lit, colour: '#ffe9a0' }];
    for (const [index, { number, colour }] of shown.entries()) {
      for (const mesh of [this.halos, this.pointers]) {
        mesh.setMatrixAt(index, new Matrix4().makeRotationY(-TURN * pocketAngle(number)));
        mesh.setColorAt(index, new Color(colour));
        for (const attribute of [mesh.instanceMatrix, mesh.instanceColor]) if (attribute) attribute.needsUpdate = true;
      }
    }
    this.halos.count = shown.length;
    this.pointers.count = lit === null ? shown.length : 0;
  }
}
