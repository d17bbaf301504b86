import { existsSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { runProgram } from '../process.ts';
import { cacheDir } from './cache.ts';
import { findPrograms, isExecutable } from './programs.ts';

export type Installation =
  { type: 'local'; bin: string; version: string } | { type: 'docker'; composeFile: string; version: string };

const DEFAULT_VERSION = '8.4.2';

const NOT_FOUND = `No MySQL server was found. Do one of these, then try again:
  - install MySQL 8.0 or later (MariaDB will not do), and put mysqld on the PATH or its folder in MYSQL_BIN
  - install micromamba, mamba or conda, and MySQL will be fetched from conda-forge
  - install and start Docker with Compose, and run this in a clone of Railswitch`;

/** MYSQL_BIN, else the PATH, else conda-forge, else Docker. With MYSQL_VERSION set, other versions are passed over. */
export async function findMysql(): Promise<Installation> {
  const { MYSQL_BIN: bin, MYSQL_VERSION: wanted } = process.env;
  if (wanted && !/^\d+\.\d+\.\d+$/.test(wanted)) {
    throw new Error(`MYSQL_VERSION is "${wanted}". Give a full version, such as 8.0.33, 8.4.2 or 9.6.0.`);
  }
  const onPath = findPrograms('mysqld').map(dirname);
  for (const folder of bin ? [bin, ...onPath] : onPath) {
    const found = await inspect(folder);
    if (found && (!wanted || found.version === wanted)) return found;
    if (!found && folder === bin) {
      throw new Error(`MYSQL_BIN is ${bin}, which holds no mysqld of MySQL 8.0 or later. Correct it or unset it.`);
    }
  }
  const version = wanted || DEFAULT_VERSION;
  const found = (await fromConda(version)) ?? (await fromDocker(version));
  if (!found) throw new Error(NOT_FOUND);
  return found;
}

async function inspect(bin: string): Promise<Installation | undefined> {
  if (!isExecutable(join(bin, 'mysqld'))) return undefined;
  const banner = await runProgram(join(bin, 'mysqld'), ['--no-defaults', '--version']);
  const version = /Ver (\d+\.\d+\.\d+)/.exec(banner)?.[1];
  return version && parseInt(version) >= 8 && !/mariadb/i.test(banner) ? { type: 'local', bin, version } : undefined;
}

async function fromConda(version: string): Promise<Installation | undefined> {
  // A conda environment cannot be moved into place, so a marker says that it is whole.
  const prefix = join(cacheDir(), `mysql-${version}`);
  const marker = join(prefix, '.installed');
  if (!existsSync(marker)) {
    const [conda] = ['micromamba', 'mamba', 'conda'].flatMap(findPrograms);
    if (!conda) return undefined;
    console.error(`Installing MySQL ${version} from conda-forge into ${prefix}`);
    await rm(prefix, { recursive: true, force: true });
    const packages = [`mysql-server=${version}`, `mysql-client=${version}`];
    await runProgram(conda, ['create', '-qy', '-p', prefix, '--override-channels', '-c', 'conda-forge', ...packages]);
    await writeFile(marker, '');
  }
  return inspect(join(prefix, 'bin'));
}

async function fromDocker(version: string): Promise<Installation | undefined> {
  for (let folder = process.cwd(); folder !== dirname(folder); folder = dirname(folder)) {
    const composeFile = join(folder, 'docker-compose.yml');
    if (!existsSync(composeFile) || !existsSync(join(folder, 'packages/sandbox'))) continue;
    return runProgram('docker', ['compose', '-f', composeFile, 'ps']).then(
      () => ({ type: 'docker', composeFile, version }),
      () => undefined,
    );
  }
  return undefined;
}
