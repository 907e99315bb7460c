/** The Studio's page for a game that brings no panels. */
import { startStudio } from "./shell";

startStudio();
