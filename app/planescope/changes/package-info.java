/** What was written lately, and the versions of objects that this run has seen. */
@NullMarked
package planescope.changes;

import org.jspecify.annotations.NullMarked;
