UPDATE t SET v = -v;
UPDATE k SET v = -v;
