UPDATE t SET g = p, words = 'moved';
