/** Control planes that other projects host: how they are listed, judged and entered. */
@NullMarked
package planescope.hosted;

import org.jspecify.annotations.NullMarked;
