INSERT INTO order_lines (o) SELECT MIN(id) FROM totals;
