export interface TableName {
  database: string;
  table: string;
}

export interface Column {
  name: string;
  /** Counted from 0 over all columns, invisible and generated ones included, as in a row image. */
  position: number;
  /** `int`, `varchar`, `enum`, … */
  dataType: string;
  /** `int unsigned`, `varchar(40)`, `enum('a','b')`, … */
  columnType: string;
  unsigned: boolean;
  nullable: boolean;
  charset: string | null;
  collation: string | null;
  /** The most bytes that a string or binary value can have. */
  octets: number | null;
  hasDefault: boolean;
  generated: 'stored' | 'virtual' | null;
  autoIncrement: boolean;
  invisible: boolean;
}

export interface Index {
  name: string;
  unique: boolean;
  type: 'btree' | 'fulltext' | 'spatial';
  visible: boolean;
  /** `column` is null in a functional part. */
  parts: { column: string | null; descending: boolean; prefix: number | null }[];
}

export interface Table extends TableName {
  engine: string;
  partitioned: boolean;
  columns: Column[];
  indexes: Index[];
  rowsEstimated: number;
  dataBytes: number;
  indexBytes: number;
}

export type ReferentialAction = 'CASCADE' | 'SET NULL' | 'SET DEFAULT' | 'RESTRICT' | 'NO ACTION';

export interface ForeignKey {
  name: string;
  child: TableName;
  columns: string[];
  parent: TableName;
  parentColumns: string[];
  onUpdate: ReferentialAction;
  onDelete: ReferentialAction;
}
