#include "suite.hpp"
void suite::add_search(std::vector<ratio>&) {}
