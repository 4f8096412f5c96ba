// FOCI models. The grammar accepts somewhat more than the language (a missing full stop, a negated influent), so that
// the reader can say what is wrong where a parser could only reject.
grammar Foci;

// The lexer tells SLOPE from a name by what follows it, so it is not reserved.
// BINDING is a whole binding, which BindingReader reads.
tokens { SLOPE, BINDING, DATED, TARGET }

program : (typeDeclaration | block | statement | otherwise | missing | dated | target | directive | definition | declaration)* EOF ;

// What a Markov logic file has after #data.
data : LBRACE (typeDeclaration | dated | definition | declaration)* RBRACE ;

// The values of --target and --where.
conditions : condition (COMMA condition)* EOF ;

typeDeclaration : name EQUAL LBRACE (member COMMA?)* RBRACE STOP? ;
member          : term | ELLIPSIS ;
declaration     : (name LPAREN (parameter (COMMA parameter)*)? RPAREN BINDING? | WORD) STOP? ;

definition : atom NECK condition (COMMA condition)* STOP ;
parameter  : (term | VALUE_TYPE) NOT? ;

block : WORD LBRACE (statement | otherwise | missing)* RBRACE STOP? ;

statement
    : IF LBRACE (condition (COMMA condition)*)? RBRACE
      (THEN influent (COMMA influent)*)?
      QINF (LPAREN WORD RPAREN)? atom STOP?
      (weight | strength | bins | slope | row)*
    ;

influent : PLUS term | SLOPE? (aggregate | literal (EQUAL term)? bins? | expression bins?) (RAISES | LOWERS)? ;

bins : BINS LPAREN (NUMBER (COMMA NUMBER)*)? RPAREN ;

slope   : SLOPE perUnit=amounts (at=WORD NUMBER)? (MISSING absent=amounts)? ;
amounts : NUMBER | LBRACE value COLON NUMBER (COMMA value COLON NUMBER)* RBRACE ;

aggregate
    : summary (operator=(EQUAL | UNEQUAL | ORDER) NUMBER | BINS LPAREN NUMBER (COMMA NUMBER)* RPAREN)?
    ;

weight : WEIGHT NUMBER FIXED? STOP? ;

strength : STRENGTH NUMBER STOP? ;

row : value (COMMA value)* ARROW entry ;

value : TRUE | FALSE | WORD | NUMBER | STRING | MISSING ;

entry  : (NUMBER | LBRACE value COLON NUMBER (COMMA value COLON NUMBER)* RBRACE | normal) FIXED? STOP? ;
normal : WORD LPAREN NUMBER COMMA NUMBER RPAREN ;

otherwise : OTHERWISE ARROW entry ;

missing : MISSING name ARROW entry ;

// The lexer makes one token of a line that starts with the word 'dated', which is not reserved.
dated : DATED ;

// 'target' and 'symmetric' are keywords, and this token, only before a name that ends its line.
target : TARGET name STOP? ;

directive : (ACYCLIC | AUXILIARY name | FACT literal | QUERY atom) STOP? ;

condition : expression operator=(EQUAL | UNEQUAL | ORDER) expression | literal | NOT? summary ;

expression
    : summary
    | name LPAREN expression (COMMA expression)* RPAREN
    | term
    | LPAREN expression RPAREN
    | MINUS expression
    | expression operator=(STAR | SLASH) expression
    | expression operator=(PLUS | MINUS) expression
    ;

// The subject of a share is a condition.
summary : WORD LBRACE (subject COLON)? condition (COMMA condition)* RBRACE ;
subject : expression | condition ;

literal   : NOT? atom ;
atom      : name LPAREN (term (COMMA term)*)? RPAREN | WORD ;
term      : name | IF | THEN | QINF | NUMBER | STRING ;
name : WORD | WEIGHT | OTHERWISE | TRUE | FALSE | STRENGTH | FIXED | MISSING | RAISES | LOWERS | BINS ;

IF        options { caseInsensitive = true; } : 'if' ;
THEN      options { caseInsensitive = true; } : 'then' ;
QINF      options { caseInsensitive = true; } : 'qinf' ;
WEIGHT    options { caseInsensitive = true; } : 'weight' ;
OTHERWISE options { caseInsensitive = true; } : 'otherwise' ;
TRUE      options { caseInsensitive = true; } : 'true' ;
FALSE     options { caseInsensitive = true; } : 'false' ;

STRENGTH options { caseInsensitive = true; } : 'strength' ;
FIXED options { caseInsensitive = true; } : 'fixed' ;
MISSING options { caseInsensitive = true; } : 'missing' ;
RAISES options { caseInsensitive = true; } : 'raises' ;
LOWERS options { caseInsensitive = true; } : 'lowers' ;
BINS options { caseInsensitive = true; } : 'bins' ;

LPAREN : '(' ;
RPAREN   : ')' ;
LBRACE   : '{' ;
RBRACE   : '}' ;
COMMA    : ',' ;
STOP     : '.' ;
ELLIPSIS : '...' ;
ARROW    : '->' ;
NECK : ':-' ;
COLON : ':' ;
PLUS     : '+' ;
NOT      : '!' ;
EQUAL    : '=' ;
UNEQUAL  : '!=' ;
ORDER    : [<>] '='? ;
MINUS    : '-' ;
STAR     : '*' ;
SLASH    : '/' ;

ACYCLIC   : '#acyclic' ;
AUXILIARY : '#auxiliary' ;
FACT      : '#fact' ;
QUERY     : '#query' ;

VALUE_TYPE : '#' [a-zA-Z]+ ;

NUMBER : [-+]? ([0-9]+ ('.' [0-9]+)? | '.' [0-9]+) ([eE] [-+]? [0-9]+)? ;
WORD   : START (PART | '.' START | '-' { _input.LA(1) != '>' }?)* ;
STRING : '"' (~["\r\n] | '""' | '"\\' [nr] '"')* '"' ; // the escapes of logic.Constants

COMMENT : ('//' ~[\r\n]* | '/*' .*? '*/') -> channel(HIDDEN) ;
SPACE   : [\p{White_Space}\uFEFF]+ -> skip ;
STRAY   : . ;

fragment START : [\p{L}\p{Nd}_] ;
fragment PART  : START | [\p{Mn}\p{Mc}'] ;
