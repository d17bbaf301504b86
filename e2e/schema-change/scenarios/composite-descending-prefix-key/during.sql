UPDATE t SET b = b + 100 WHERE c = 3;
