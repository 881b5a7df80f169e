/* A panic aborts, so Rust code is never unwound. Its tables would cost 350 kB. */
SECTIONS { /DISCARD/ : { *.rcgu.o(.eh_frame) } } INSERT AFTER .text;
