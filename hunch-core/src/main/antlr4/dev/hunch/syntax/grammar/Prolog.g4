// The clauses of ProbLog and of Bayesian logic programs. The grammar takes lists, cuts and more operators than the readers do, so that
// those can name what they refuse.
grammar Prolog;

clause : (DIRECTIVE | IF) disjunction STOP | head=disjunction (neck=(IF | ARROW | BAR) body=disjunction)? STOP ;

disjunction : conjunction (SEMICOLON conjunction)* ;
conjunction : term (COMMA term)* ;

term
    : functor=(NAME | QUOTED | NOT) LPAREN conjunction RPAREN
    | LPAREN disjunction RPAREN
    | list=LBRACKET (conjunction (BAR term)?)? RBRACKET
    | leaf=(NAME | QUOTED | STRING | VARIABLE | NUMBER | CUT)
    | term operator=POWER term
    | operator=MINUS term
    | term operator=COLON term
    | term operator=PRODUCT term
    | term operator=(PLUS | MINUS) term
    | term operator=COMPARISON term
    | operator=(NEGATION | NOT) term
    | term operator=ANNOTATION term
    | term operator=THEN term
    ;

IF         : ':-' ;
ARROW      : '<-' ;
DIRECTIVE  : '?-' ;
BAR        : '|' ;
SEMICOLON  : ';' ;
COMMA      : ',' ;
STOP       : '.' ;
LPAREN     : '(' ;
RPAREN     : ')' ;
LBRACKET   : '[' ;
RBRACKET   : ']' ;
CUT        : '!' ;
THEN       : '->' | '*->' ;
ANNOTATION : '::' ;
COLON      : ':' ;
NEGATION   : '\\+' ;
NOT        : 'not' ;
PLUS       : '+' ;
MINUS      : '-' ;
POWER      : '**' | '^' ;
PRODUCT    : '*' | '/' | '//' | '<<' | '>>' | '/\\' | '\\/' | 'mod' | 'rem' | 'div' | 'xor' ;
COMPARISON : '=' | '\\=' | '==' | '\\==' | '=:=' | '=\\=' | '=..' | '=@=' | '@'? ('<' | '>' | '=<' | '>=') | 'is' ;

NUMBER   : '0x' [0-9a-fA-F]+ | ([0-9]+ ('.' [0-9]+)? | '.' [0-9]+) ([eE] [-+]? [0-9]+)? ;
VARIABLE : [\p{Lu}_] PART* ;
NAME     : [\p{L}] PART* ;
QUOTED   : '\'' (~['\\\r\n] | '\'\'' | '\\' ['\\])* '\'' ;
STRING   : '"' ~["\\\r\n]* '"' ;

COMMENT : ('%' ~[\r\n]* | '/*' .*? '*/') -> skip ;
SPACE   : [\p{White_Space}\uFEFF]+ -> skip ;
STRAY   : . ;

fragment PART : [\p{L}\p{Nd}\p{Mn}\p{Mc}_] ;
