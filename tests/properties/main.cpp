#include "properties.h"

#include <map>

/// Checks the named property. RC_PARAMS sets the seed and the number of cases.
int main(int argc, char **argv)
{
    const std::map<std::string, bool (*)()> properties{
        {"promises", checkPromises}, {"index", checkIndex}, {"explanations", checkExplanations}};
    if (argc != 2 || !properties.count(argv[1])) {
        std::fprintf(stderr, "Usage: %s promises|index|explanations\n", argv[0]);
        return 2;
    }
    return properties.at(argv[1])() ? 0 : 1;
}
