# shellcheck shell=sh
# Sourced by ./planescope and the Linux launcher. It adds to jvm.options what depends on the job and the machine.

# Takes the first argument of the command line, and sets $chosen_options.
choose_options() {
  serial='-XX:-UseG1GC -XX:+UseSerialGC -XX:NewSize=24m -XX:MaxNewSize=24m'
  chosen_options=''
  case ${1:-} in
    # A command has no window to keep smooth, and this collector costs it the least time and memory.
    validate | versions | convert | impact | diff | audit | snapshot | compare | completion) chosen_options=$serial ;;
  esac
  # Without a spare core, the optimising compiler and G1's threads take more than they give back.
  if [ "$(command -p nproc 2>/dev/null || command -p getconf _NPROCESSORS_ONLN)" -le 2 ]; then
    chosen_options="$serial -XX:TieredStopAtLevel=1"
  fi
  # Without a graphics device, JavaFX would load Mesa's 50 MiB only to reject it.
  # In software, stretching a cached background is slower than filling it again.
  if [ -d /sys/class ] && [ ! -e /dev/dri ] && [ ! -e /dev/nvidiactl ] && [ ! -e /dev/dxg ]; then
    chosen_options="$chosen_options -Dprism.order=sw -Dprism.disableRegionCaching=true"
  fi

  # Java reads paths in the locale's encoding, which is ASCII under C and under a locale that is not installed.
  if [ "$(command -p locale charmap 2>/dev/null)" = ANSI_X3.4-1968 ]; then export LC_ALL=C.UTF-8; fi
}
