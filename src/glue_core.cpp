#include "glue.h"

// Whether this build can use more than one thread.
// [[Rcpp::export(rng = false)]]
bool cpp_has_threads() {
#ifdef _OPENMP
  return true;
#else
  return false;
#endif
}
