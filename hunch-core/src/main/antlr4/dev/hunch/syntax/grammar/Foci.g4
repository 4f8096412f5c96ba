// FOCI models. The grammar accepts somewhat more than the language (a missing full stop, any word as a
// table value, definitions), so that the reader can say what is wrong where a parser could only reject.
grammar Foci;

program : (typeDeclaration | block | statement | otherwise | declaration)* EOF ;

// The values of --target and --where.
conditions : condition (COMMA condition)* EOF ;

typeDeclaration : name EQUAL LBRACE (member COMMA?)* RBRACE STOP? ;
member          : term | ELLIPSIS ;
declaration     : (name LPAREN (parameter (COMMA parameter)*)? RPAREN | WORD) (NECK ~STOP*)? STOP? ;
parameter       : term NOT? ;

block     : WORD LBRACE (statement | otherwise)* RBRACE STOP? ;
statement : IF LBRACE (condition (COMMA condition)*)? RBRACE THEN literal (COMMA literal)*
            QINF LPAREN WORD RPAREN atom STOP? (weight | row)* ;
weight    : WEIGHT NUMBER STOP? ;
row       : value (COMMA value)* ARROW NUMBER STOP? ;
value     : TRUE | FALSE ;
otherwise : OTHERWISE ARROW NUMBER STOP? ;

condition : term operator=(EQUAL | UNEQUAL | ORDER) term | literal ;
literal   : NOT? atom ;
atom      : name LPAREN (term (COMMA term)*)? RPAREN | WORD ;
term      : name | IF | THEN | QINF | NUMBER | STRING ;
name      : WORD | WEIGHT | OTHERWISE | TRUE | FALSE ;

IF        options { caseInsensitive = true; } : 'if' ;
THEN      options { caseInsensitive = true; } : 'then' ;
QINF      options { caseInsensitive = true; } : 'qinf' ;
WEIGHT    options { caseInsensitive = true; } : 'weight' ;
OTHERWISE options { caseInsensitive = true; } : 'otherwise' ;
TRUE      options { caseInsensitive = true; } : 'true' ;
FALSE     options { caseInsensitive = true; } : 'false' ;

LPAREN   : '(' ;
RPAREN   : ')' ;
LBRACE   : '{' ;
RBRACE   : '}' ;
COMMA    : ',' ;
STOP     : '.' ;
ELLIPSIS : '...' ;
ARROW    : '->' ;
NECK     : ':-' ;
NOT      : '!' ;
EQUAL    : '=' ;
UNEQUAL  : '!=' ;
ORDER    : [<>] '='? ;

NUMBER : [-+]? ([0-9]+ ('.' [0-9]+)? | '.' [0-9]+) ([eE] [-+]? [0-9]+)? ;
WORD   : START (PART | '.' START | '-' { _input.LA(1) != '>' }?)* ;
STRING : '"' ~["\r\n]* '"' ;

COMMENT : ('//' ~[\r\n]* | '/*' .*? '*/') -> channel(HIDDEN) ;
SPACE   : [\p{White_Space}\uFEFF]+ -> skip ;
STRAY   : . ;

fragment START : [\p{L}\p{Nd}_] ;
fragment PART  : START | [\p{Mn}\p{Mc}'] ;
