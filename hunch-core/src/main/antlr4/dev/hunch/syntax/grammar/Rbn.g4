// Primula's relational Bayesian networks, in both of its notations. UNREAD is a word that starts a construct which the reader refuses.
grammar Rbn;

network : definition* EOF ;

definition : MACRO? NAME LPAREN (parameter (COMMA parameter)*)? RPAREN EQUAL formula SEMICOLON ;
parameter  : (LBRACKET type=NAME RBRACKET)? variable=NAME ;

formula
    : WIF formula THEN formula ELSE formula                                                # mixture
    | LPAREN formula COLON formula COMMA formula RPAREN                                    # mixture
    | COMBINE formulas WITH function=FUNCTION (FORALL variables WHERE where=formula)?      # combination
    | function=FUNCTION LBRACE formulas OR variables COLON where=formula? RBRACE           # combination
    | LPAREN formula (operators+=(AND | OR | TIMES | PLUS | MINUS) formula)* RPAREN        # operation
    | NOT formula                                                                          # negation
    | MACRO NAME LPAREN variables RPAREN                                                   # call
    | (atom EQUAL (atom | NAME) | NAME EQUAL atom)                                         # categorical
    | atom                                                                                 # relation
    | NAME EQUAL NAME                                                                      # equality
    | (MINUS? NUMBER | TRUE | FALSE)                                                       # constant
    | PARAMETER                                                                            # unknown
    ;

atom      : NAME LPAREN variables RPAREN ;
formulas  : (formula (COMMA formula)*)? ;
variables : (NAME (COMMA NAME)*)? ;

WIF      options { caseInsensitive = true; } : 'wif' ;
THEN     options { caseInsensitive = true; } : 'then' ;
ELSE     options { caseInsensitive = true; } : 'else' ;
COMBINE  options { caseInsensitive = true; } : 'combine' ;
WITH     options { caseInsensitive = true; } : 'with' ;
FORALL   options { caseInsensitive = true; } : 'forall' ;
WHERE    options { caseInsensitive = true; } : 'where' ;
UNREAD   options { caseInsensitive = true; } : 'softmax' | 'computewithtorch' ;
FUNCTION : 'n-or' | 'mean' | 'esum' | 'invsum' | 'l-reg' | 'll-reg' | 'sum' | 'prod' ;
TRUE     : 'true' ;
FALSE    : 'false' ;

MACRO     : '@' ;
LPAREN    : '(' ;
RPAREN    : ')' ;
LBRACKET  : '[' ;
RBRACKET  : ']' ;
LBRACE    : '{' ;
RBRACE    : '}' ;
COMMA     : ',' ;
COLON     : ':' ;
SEMICOLON : ';' ;
EQUAL     : '=' ;
NOT       : '~' ;
AND       : '&' ;
OR        : '|' ;
TIMES     : '*' ;
PLUS      : '+' ;
MINUS     : '-' ;

PARAMETER : [#$] NAME ;
NAME      : [\p{L}] [\p{L}\p{Nd}_-]* ;
NUMBER    : ([0-9]+ ('.' [0-9]*)? | '.' [0-9]+) ([eE] [-+]? [0-9]+)? ;

COMMENT : '%' ~[\r\n]* -> skip ;
SPACE   : [\p{White_Space}\uFEFF]+ -> skip ;
STRAY   : . ;
