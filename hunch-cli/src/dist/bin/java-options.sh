# shellcheck shell=sh
# Both launchers read this, with the command's arguments. It chooses the locale, and sets java_options to words for Java.

# In the plain C locale, Java 17 cannot open a file whose name is not ASCII. It falls back to that one if any setting names a
# locale that is not installed, of which `locale` then complains in a sentence.
case $(locale charmap 2>&1) in '' | *' '* | ANSI_X3.4* | *ASCII) export LC_ALL=C.UTF-8 ;; esac
terminal=false
if [ -t 2 ] && [ "${TERM:-dumb}" != dumb ]; then terminal=true; fi

# With few cores, the optimising compiler competes with a short command. So it starts later, and inlines less, which spares it a
# few huge methods that would hold up all the others.
compiler="-XX:Tier4InvocationThreshold=60000 -XX:Tier4MinInvocationThreshold=10000 -XX:Tier4CompileThreshold=120000
  -XX:Tier4BackEdgeThreshold=200000 -XX:MaxRecursiveInlineLevel=0 -XX:FreqInlineSize=120 -XX:InlineSmallCode=1000"
# Matching small tables ends before any optimised code would repay its compiling.
if [ "${1:-}" = match ]; then
  small=true
  for word in "$@"; do
    if [ -d "$word" ] || { [ -f "$word" ] && [ "$(($(wc -c <"$word")))" -gt 2000000 ]; }; then small=false; fi
  done
  if $small; then compiler=-XX:TieredStopAtLevel=1; fi
fi

# Java's default collector grows the heap to several times what is in use. On a few cores the serial one is as fast, and collects
# before it grows. Java refuses options that disagree, so any of the user's own that could bear on the heap leave it to them.
heap=
case "${JAVA_OPTS:-} ${JDK_JAVA_OPTIONS:-} ${JAVA_TOOL_OPTIONS:-} ${_JAVA_OPTIONS:-}" in
  *-Xm* | *-XX:* | *@*) ;;
  *)
    case $(getconf _NPROCESSORS_ONLN 2>&1) in
      [1-4]) heap="-XX:+UseSerialGC -Xms192m -XX:NewSize=20m -XX:NewRatio=8 -XX:MinHeapFreeRatio=25" ;;
    esac
    # Large pages speed up look-ups in large arrays, and Linux may give them only to a program that asks.
    if grep -qs '\[madvise]' /sys/kernel/mm/transparent_hugepage/enabled; then heap="$heap -XX:+UseTransparentHugePages"; fi
    ;;
esac

# shellcheck disable=SC2034 # the launcher uses it
java_options="-Dhunch.terminal=$terminal $compiler $heap ${JAVA_OPTS:-}"
