// JSON text does not say whether 7 is an unsigned integer or a DECIMAL, or "2020-02-02" a date, and MySQL's parser
// misrounds long doubles. So the source lists the members that its text would not bring back.

/** Text makes an integer unsigned exactly when it needs more than 32 bits, and reads 15 digits exactly. */
const lostInText = (value: string) => `CASE JSON_TYPE(${value})
  WHEN 'STRING' THEN 0 WHEN 'OBJECT' THEN 0 WHEN 'ARRAY' THEN 0 WHEN 'BOOLEAN' THEN 0 WHEN 'NULL' THEN 0
  WHEN 'INTEGER' THEN ${value} > 4294967295 WHEN 'UNSIGNED INTEGER' THEN ${value} <= 4294967295
  WHEN 'DOUBLE' THEN LENGTH(${value}) > 16 OR INSTR(${value}, 'e') ELSE ${value} IS NOT NULL END`;

/** Without the cast, MySQL refuses a column of a derived table. */
const listed = (document: string, path: string, letter: string) =>
  `(SELECT GROUP_CONCAT('${letter}', _rs_n, ':', JSON_TYPE(_rs_v))
  FROM JSON_TABLE(CAST(${document} AS JSON), '${path}' COLUMNS (_rs_n FOR ORDINALITY, _rs_v JSON PATH '$')) AS _rs_members
  WHERE ${lostInText('_rs_v')})`;

/**
 * Gives a list such as `m2:DECIMAL,e1:DATE`, which is empty for most documents. `m` counts the members of objects and
 * `e` the elements of arrays, container by container in document order; `r1` is the document itself.
 */
export function lostTypesSql(document: string): string {
  const root = `IF(${lostInText(document)}, CONCAT('r1:', JSON_TYPE(${document})), NULL)`;
  return `CONCAT_WS(',', ${root}, ${listed(document, '$**.*', 'm')}, ${listed(document, '$**[*]', 'e')})`;
}
