/** The command line, and the one place where features are wired together. */
@NullMarked
package planescope.cli;

import org.jspecify.annotations.NullMarked;
