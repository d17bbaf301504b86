CREATE TABLE a_table_whose_name_is_so_long_that_check_names_do_not_fit_in_64 (id INT PRIMARY KEY, n INT, CONSTRAINT pos CHECK (n > 0), CONSTRAINT soft CHECK (n > 5) NOT ENFORCED);
CREATE TABLE t (id INT PRIMARY KEY, s VARCHAR(8), CHECK (s <> 'é'), CHECK (s <> 'it''s'));
INSERT INTO a_table_whose_name_is_so_long_that_check_names_do_not_fit_in_64 VALUES (1,1);
INSERT INTO t VALUES (1,'a');
