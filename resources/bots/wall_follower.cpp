// Keeps its left hand on the wall. That wins any maze whose goal touches the outer wall.

#include <iostream>
#include <string>

static std::string ask(const std::string& request)
{
    std::cout << request << '\n' << std::flush;
    std::string reply;
    std::getline(std::cin, reply);
    return reply;
}

int main()
{
    while (ask("getStat best-run-distance") == "-1") {
        ask("turnLeft");
        while (ask("wallFront") == "true")
            ask("turnRight");
        ask("moveForward");
    }
}
