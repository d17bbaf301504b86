UPDATE t SET v = v + 10 WHERE a = 'c';
