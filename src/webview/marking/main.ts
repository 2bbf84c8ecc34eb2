// The script of report.html, which only reads. The build puts it into the report.
import { Report } from './report';

new Report();
