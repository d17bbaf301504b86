-- lossy: not this change, but the INSERT … SELECT with which the test rewrites each row.
ALTER TABLE t FORCE;
ALTER TABLE u FORCE;
ALTER TABLE k FORCE;
