/** The API server's verdict on an object, reached without asking it. */
@NullMarked
package planescope.validation;

import org.jspecify.annotations.NullMarked;
