import { ACCOUNTS, type MysqlServer } from '@railswitch/sandbox';
import { succeeded, type Lab, type Tool } from '../lab/lab.ts';

/** A peer that copies a database to one of the same name on another server. */
interface Mover extends Tool {
  move(lab: Lab, a: MysqlServer, b: MysqlServer, database: string): Promise<unknown>;
}

const { user, password } = ACCOUNTS.root;

export const mydumper: Mover = {
  name: 'mydumper*',
  program: 'mydumper',
  async move(lab, a, b, database) {
    const folder = await lab.folder();
    const at = ({ port }: MysqlServer) => [
      '-h',
      '127.0.0.1',
      '-P',
      `${port}`,
      '-u',
      user,
      '-p',
      password,
      '-B',
      database,
    ];
    // Without --rows it gives a table one thread, and without --enable-binlog the target's replicas get nothing.
    await succeeded(lab.start('mydumper', [...at(a), '--rows=250000', '-o', folder]));
    await succeeded(lab.start('myloader', [...at(b), '--enable-binlog', '-d', folder]));
  },
};

export const spiritMove: Mover = {
  name: 'Spirit',
  program: 'spirit',
  async move(lab, a, b, database) {
    const dsn = ({ port }: MysqlServer) => `${user}:${password}@tcp(127.0.0.1:${port})/${database}`;
    await b.sql(`CREATE DATABASE ${database}`);
    await succeeded(
      lab.start('spirit', ['move', `--source-dsn=${dsn(a)}`, `--target-dsn=${dsn(b)}`, '--defer-secondary-indexes']),
    );
  },
};
