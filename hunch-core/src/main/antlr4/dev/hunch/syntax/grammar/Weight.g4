// A weight as ProbCog and pracmln write it: arithmetic in Python's syntax.
grammar Weight;

weight : amount EOF ;

amount : '(' amount ')'                          # group
       | NAME '(' amount (',' amount)* ')'       # call
       | (NAME | VARIABLE | NUMBER)              # leaf
       | <assoc=right> amount op='**' amount     # binary
       | op=('+' | '-') amount                   # signed
       | amount op=('*' | '/') amount            # binary
       | amount op=('+' | '-') amount            # binary
       ;

NUMBER   : ([0-9]+ '.'? [0-9]* | '.' [0-9]+) ([eE] [-+]? [0-9]+)? ;
NAME     : 'math.'? [\p{L}_] [\p{L}\p{Nd}_]* ;
VARIABLE : '$' [a-zA-Z0-9_]+ ;
SPACE    : [\p{Zs}\t]+ -> skip ;
STRAY    : . ;
